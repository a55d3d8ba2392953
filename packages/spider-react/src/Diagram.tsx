// A lesson's picture: just the columns that some position text names.
import type { CardView } from '@spider-solitaire/core';
import { readDiagram } from '@spider-solitaire/core/internal';
import { useMemo, type CSSProperties, type ReactNode, type Ref } from 'react';
import { Arrows } from './board/Arrows';
import { Column } from './board/Column';
import { joinsRun, UNMEASURED } from './board/layout';
import { markedIn } from './board/marks';
import { Root, type LookProps } from './board/Root';
import { useReport } from './check-props';
import type { GameBoardProps } from './GameBoard';
import { tableText } from './messages/table';
import { useWords } from './messages/use-words';
import { withDefaults } from './settings';

interface DiagramProps extends LookProps, Pick<GameBoardProps, 'marks' | 'label' | 'settings'> {
  text: string;
  rootRef: Ref<HTMLDivElement>;
}

/** How many of the last cards could move together. */
function lastRun(cards: readonly CardView[]): number {
  return cards.length - cards.findLastIndex((_, index) => !joinsRun(cards, index));
}

function Group({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  const words = useWords(tableText);
  return (
    <div className="spider-board" role="group" aria-label={label ?? words('diagram')}>
      <div className="spider-field">{children}</div>
    </div>
  );
}

export function Diagram(props: DiagramProps): ReactNode {
  const { text, label, settings, rootRef } = props;
  const marks = props.marks ?? [];
  const read = useMemo(() => readDiagram(text), [text]);
  useReport(read.ok ? '' : `<SpiderBoard>: the prop "diagram" is not drawn. ${read.error.message}`);
  const { columns, named } = read.ok ? read.value : { columns: [], named: [] };
  const style = { '--_columns': named.length || 1, ...props.style } as CSSProperties;
  const className = `spider-diagram ${props.className ?? ''}`;
  return (
    <Root
      look={{ ...props, className, style }}
      settings={withDefaults(settings)}
      rootRef={rootRef}
      game={null}
      isPicture
    >
      <Group label={label}>
        {named.map((column) => (
          <Column
            key={column}
            column={column}
            cards={columns[column]!}
            movable={lastRun(columns[column]!)}
            marked={markedIn(marks, columns, column)}
          />
        ))}
        <Arrows marks={marks} columns={columns} table={UNMEASURED} drawn={named} />
      </Group>
    </Root>
  );
}
