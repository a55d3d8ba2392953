import { memo, useId, useRef, useState, type ReactNode } from 'react';
import { COLUMNS } from '#core/rules/table';
import { Celebration } from '../chrome/Celebration';
import { DialogLoader } from '../chrome/DialogLoader';
import { Difficulty, DonePile, Stock } from '../chrome/Header';
import { Notices } from '../chrome/Notices';
import { Stats } from '../chrome/Stats';
import { Toolbar } from '../chrome/Toolbar';
import { useKept, useSurroundings, useWords } from '../component/context';
import { useBoundary } from '../component/use-boundary';
import { useClientEffect } from '../component/use-client-effect';
import { DragEngine, type BeginDrag } from '../input/drag';
import { listenToKeys } from '../input/keyboard';
import { listenToPointers } from '../input/pointer';
import { tableText } from '../messages/table';
import { createTableView, type TableView } from './table-view';

const LANES = Array.from({ length: COLUMNS }, (_, lane) => lane);

/** The empty table, which is all that a server renders. The table view puts the cards on it. */
export const Table = memo(function Table({
  showsFirstDeal,
}: {
  showsFirstDeal: boolean;
}): ReactNode {
  const { controller, language } = useSurroundings();
  const words = useWords(tableText);
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<TableView>(null);
  const beginDrag = useRef<BeginDrag>(null);
  const [firstLanguage] = useState(language);
  const onError = useBoundary();

  useClientEffect(() => {
    const created = createTableView(frame.current!, controller, {
      idPrefix: id,
      language: firstLanguage,
      showsFirstDeal,
      onError,
    });
    view.current = created;
    const stopKeys = listenToKeys(created.places, controller);
    const stopPointers = listenToPointers(created, controller, (...press) =>
      beginDrag.current!(...press),
    );
    return () => {
      stopPointers();
      stopKeys();
      created.destroy();
    };
  }, [controller, id, firstLanguage, showsFirstDeal, onError]);

  const isLeftHanded = useKept(({ settings }) => settings.leftHanded);
  useClientEffect(() => view.current?.setLanguage(language), [language]);
  useClientEffect(() => view.current?.remeasure(), [isLeftHanded]);

  return (
    <div ref={frame} className="spider-frame">
      <div className="spider-layout">
        <div className="spider-board">
          <DonePile />
          <Difficulty />
          <Stock />
          <div
            className="spider-field"
            role="application"
            aria-roledescription={words('title')}
            aria-label={words('table')}
            tabIndex={0}
          >
            {LANES.map((lane) => (
              <div key={lane} className="spider-column" role="group" data-column={lane}>
                <div className="spider-slot" id={`${id}-slot-${lane}`} />
              </div>
            ))}
          </div>
          <Notices />
          <Toolbar />
        </div>
        <Stats />
      </div>
      <Celebration />
      <DialogLoader />
      <DragEngine id={id} begin={beginDrag} />
    </div>
  );
});
