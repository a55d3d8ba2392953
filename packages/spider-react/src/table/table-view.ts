import type { Move } from '#core/rules/action';
import type { Game } from '#core/rules/game';
import { changeBetween, type Change } from '../control/change';
import type { Controller } from '../control/controller';
import type { Pick } from '../control/interface-state';
import type { Language } from '../messages/language';
import { createCardLayer, type CardLayer } from './card-layer';
import { following, opening, type Choreography } from './choreography';
import { findElements, measure, type Geometry, type Point, type TableElements } from './geometry';
import { createHeadStart } from './head-start';
import { createHighlighter } from './highlights';
import { labelCard, labelColumn } from './labels';
import { layOutColumn, layOutDone, layOutStock, type ColumnLayout, type Placement } from './layout';

/** Keeps the cards on screen in step with the game. React draws everything around them. */
export interface TableView {
  places: TableElements;
  cardAt: CardLayer['restingAt'];
  geometry(): Geometry;
  column(lane: number): readonly Placement[];
  /** A press is likely to end in this move. `drag` and `drop` say that it did not. */
  expect(move: Move): void;
  /** Holds cards at an offset from their place. */
  drag(pick: Pick, offset: Point): void;
  /** Lets go of them: they glide to wherever the game now has them. */
  drop(): void;
  isDragging(): boolean;
  /** For when the places move with no change of size. */
  remeasure(): void;
  setLanguage(language: Language): void;
  destroy(): void;
}

export interface ViewOptions {
  idPrefix: string;
  language: Language;
  /** Whether the first game is dealt out before the player's eyes. */
  showsFirstDeal: boolean;
  onError(error: unknown): void;
}

export function createTableView(
  frame: HTMLElement,
  { ui, keeper }: Controller,
  options: ViewOptions,
): TableView {
  const places = findElements(frame);
  const layer = createCardLayer(places, options.idPrefix, options.onError);
  const columns: ColumnLayout[] = [];
  const column = (lane: number): readonly Placement[] => columns[lane]?.placements ?? [];
  const picked = ({ from, count }: Pick): readonly Placement[] =>
    count > 0 ? column(from).slice(-count) : [];
  const highlight = createHighlighter(places, (pick) => picked(pick).map(layer.element));
  const headStart = createHeadStart(
    layer,
    (game) => {
      draw(game, null, false);
      highlight(game, ui.getState(), null);
    },
    options.onError,
  );

  let { language } = options;
  let geometry = fitToBox();
  let drawn: Game | null = null;
  let drawnFan: number | null = null;
  let dragged: Pick | null = null;

  function fitToBox(): Geometry {
    const measured = measure(places);
    frame.style.setProperty('--_card-w', `${measured.cardWidth}px`);
    return measured;
  }

  function choreography(game: Game, change: Change | null): Choreography | null {
    if (change?.kind !== 'replaced') {
      const before = columns.map(({ placements }) => placements);
      return following(change, geometry, (lane) => before[lane]!, drawn!.table.done.length);
    }
    const isFreshDeal = game.moves === 0 && game.deal !== null;
    return isFreshDeal && (drawn || options.showsFirstDeal) ? opening(geometry) : null;
  }

  /** immer keeps every pile that an action left alone, so identity tells which to lay out again. */
  function draw(game: Game, fanned: number | null, isStale: boolean): void {
    headStart.cancel();
    const change = game === drawn ? null : changeBetween(drawn, game);
    const plan = isStale ? null : choreography(game, change);
    const { table } = game;
    if (change?.kind === 'replaced') layer.reset();
    const was = isStale || change?.kind === 'replaced' ? undefined : drawn?.table;
    const changed: Placement[] = [];
    table.columns.forEach((cards, lane) => {
      const isSame = cards === was?.columns[lane] && (lane === fanned) === (lane === drawnFan);
      if (isSame && lane !== dragged?.from) return;
      columns[lane] = layOutColumn(cards, lane, geometry, lane === fanned);
      labelColumn(places, lane, column(lane), language);
      changed.push(...column(lane));
    });
    if (table.stock !== was?.stock) changed.push(...layOutStock(table.stock, geometry));
    if (table.done !== was?.done) changed.push(...layOutDone(table.done, geometry));
    for (const placement of layer.place(changed, geometry.faceSize, plan)) {
      labelCard(layer.element(placement), placement, language);
    }
    [drawn, drawnFan, dragged] = [game, fanned, null];

    const crowded = columns.flatMap(({ isCrowded }, lane) => (isCrowded ? [lane] : []));
    if (String(crowded) !== String(ui.getState().crowded)) ui.set({ crowded });
  }

  function update(cause?: 'stale' | 'dropped'): void {
    headStart.catchUp();
    const { game, fanned } = ui.getState();
    if (!game) return;
    try {
      const isBehind = cause || game !== drawn || fanned !== drawnFan;
      if (isBehind && !headStart.launch(game)) draw(game, fanned, cause === 'stale');
      highlight(game, ui.getState(), dragged);
    } catch (error) {
      options.onError(error);
    }
  }

  function remeasure(): void {
    const before = JSON.stringify(geometry);
    geometry = fitToBox();
    if (JSON.stringify(geometry) !== before) update('stale');
  }

  const resizes = globalThis.ResizeObserver && new ResizeObserver(remeasure);
  for (const element of [frame, places.field]) resizes?.observe(element);
  const unsubscribe = ui.subscribe(update);
  update();

  return {
    places,
    remeasure,
    column(lane) {
      headStart.catchUp();
      return column(lane);
    },
    cardAt(...hit) {
      headStart.catchUp();
      return layer.restingAt(...hit);
    },
    geometry: () => geometry,
    expect(move) {
      const next = keeper.foresee(move);
      const isPlain = next?.table.done === drawn!.table.done && drawnFan === null;
      if (isPlain) headStart.prepare(move, next, geometry);
    },
    drag(pick, offset) {
      headStart.cancel();
      layer.hold(picked(pick), offset);
      if (dragged) return;
      dragged = pick;
      update();
    },
    isDragging: () => dragged !== null,
    drop() {
      headStart.cancel();
      if (dragged) update('dropped');
    },
    setLanguage(next) {
      if (next === language) return;
      language = next;
      update('stale');
    },
    destroy() {
      unsubscribe();
      headStart.catchUp();
      resizes?.disconnect();
      layer.remove();
    },
  };
}
