'use client';

export type { Mark } from './board/marks';
export { SpiderCard, type SpiderCardProps } from './cards/SpiderCard';
export type { Message } from './messages/language';
export type { Messages } from './messages/messages';
export type { SpiderEvent, SpiderRecords, WinResult } from './session/types';
export { SpiderBoard, type SpiderBoardProps } from './SpiderBoard';
export {
  SpiderSolitaire,
  type SpiderSolitaireHandle,
  type SpiderSolitaireProps,
} from './SpiderSolitaire';
export type { SpiderStorage } from './storage/types';
export type { SpiderFeatures } from './ui/context';
export { useSpider, type Spider, type UseSpiderOptions } from './useSpider';
