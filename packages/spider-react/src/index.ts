'use client';

export type { SpiderSolitaireHandle, SpiderSolitaireProps } from './component/props';
export { SpiderSolitaire } from './component/SpiderSolitaire';
export type { SpiderStorage, WinResult } from './keeping/types';
export type { Message } from './messages/language';
export type { Messages } from './messages/messages';
