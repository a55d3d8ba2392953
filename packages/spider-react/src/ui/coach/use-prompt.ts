// When each prompt of a first game shows, and when it is spent.
import { status, view, type Game } from '@spider-solitaire/core';
import { useRef, useState } from 'react';
import { useClientEffect, useLatest } from '../../board/hooks';
import type { Spider } from '../../hook/spider';
import type { TableNotice } from '../notice-buttons';
import type { Prompt } from './prompts';
import { useCoach } from './use-coach';

const PROMPTS: Prompt[] = [
  'promptFirstMove',
  'promptRefusal',
  'promptEmptyColumn',
  'promptEarlyDeal',
];

function retire({ settings, changeSettings }: Spider, names: readonly Prompt[]): void {
  const due = names.filter((name) => settings[name]);
  if (due.length > 0) changeSettings(Object.fromEntries(due.map((name) => [name, false])));
}

/** Whoever has played without ever seeing a prompt needs none. */
function hasPlayedUnprompted({ settings, summary, library }: Spider): boolean {
  if (!PROMPTS.every((name) => settings[name])) return false;
  return summary!.moves > 0 || library.games().some(({ id }) => id !== summary!.id);
}

export function usePrompt(spider: Spider, isOn: boolean): TableNotice | undefined {
  const { game, advice } = spider;
  const { message, onMessage } = spider.boardProps;
  const coach = useCoach(
    isOn && !!game && PROMPTS.some((name) => spider.settings[name]),
    onMessage,
  );
  const latest = useLatest(spider);
  const [prompt, setPrompt] = useState<TableNotice>();
  const last = useRef<Game>(null);
  const lastAdvised = useRef<Game>(null);
  const refusal = message?.isAboutCards ? message : undefined;

  useClientEffect(() => {
    // A prompt outlasts the refusal that it explains.
    if (!isOn || !coach || !game || (last.current === game && !refusal)) return;
    const before = last.current;
    last.current = game;
    // Whoever wins has learnt enough.
    if (status(game) === 'won' || (!before && hasPlayedUnprompted(latest.current))) {
      retire(latest.current, PROMPTS);
      return setPrompt(undefined);
    }
    if (view(game).moves > 0) retire(latest.current, ['promptFirstMove']);

    const wasAdvised = lastAdvised.current === before;
    const moment = { before: before ?? game, game, refusal, wasAdvised };
    const [name, notice] = coach.promptFor(latest.current, moment) ?? [];
    function onClose(): void {
      retire(latest.current, [name!]);
      setPrompt(undefined);
    }
    setPrompt(notice && { ...notice, onClose });
    // The first move's prompt lasts until that move.
    if (name && name !== 'promptFirstMove') retire(latest.current, [name]);
  }, [latest, isOn, coach, game, refusal]);

  useClientEffect(() => {
    if (advice) lastAdvised.current = game;
  }, [advice, game]);
  return isOn ? prompt : undefined;
}
