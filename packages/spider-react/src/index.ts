'use client';

export type { Mark } from './board/marks';
export { SpiderCard, type SpiderCardProps } from './cards/SpiderCard';
export type { SpiderFeatures } from './features';
export type {
  GameSummary,
  Spider,
  SpiderDaily,
  SpiderEvent,
  SpiderLibrary,
  SpiderRecords,
  SpiderStorage,
  UseSpiderOptions,
  WinResult,
} from './hook/spider';
export { useSpider } from './hook/useSpider';
export type { Message } from './messages/language';
export type { Messages } from './messages/messages';
export type { SpiderPanel } from './panels';
export type { SpiderSettings } from './settings';
export { SpiderBoard, type SpiderBoardProps } from './SpiderBoard';
export { SpiderPanels, type SpiderPanelsProps } from './SpiderPanels';
export {
  SpiderSolitaire,
  type SpiderSolitaireHandle,
  type SpiderSolitaireProps,
} from './SpiderSolitaire';
