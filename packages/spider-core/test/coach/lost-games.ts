// Games that a player lost, and that a review once got wrong.
import { loadGame, newGame, saveGame, type Game, type Suits } from '../../src';

function played(suits: Suits, deal: number, history: string): Game {
  const count = history.length / 2;
  const save = {
    ...JSON.parse(saveGame(newGame({ suits, deal }))),
    history,
    cursor: count,
    moves: count,
  };
  const loaded = loadGame(JSON.stringify(save));
  if (!loaded.ok) throw new Error(loaded.error.message);
  return loaded.value;
}

/** It is at a dead end from move 60 on. */
export const LOST_DEAL_6 = played(
  2,
  6,
  'n040vpk0ecp0q0o0cdhc4co250o05o4cnocerpbqbozzl0rc60zzjc9c91777oh0j7j01ozz4ohojo1ooc0o3lzzmoc09cbed0402ogop02pmplol08pzzacv04pho',
);

/** Move 98 puts a King in the last empty column. */
export const LOST_DEAL_25 = played(
  2,
  25,
  '6cmoloe00oacsps0g1bcs2tooo8qaohdltsoi6doe0ncq0p0vepcj1zz93j01o1o30gqg0ot919o8c8c0r94bo100o30k0l0n1to8orc2o3czzh01o2ofovo3d8czzfo5o3e1f5c405c50t07pvcwgr1510c4oacdczzn0rofcr0bp4e0c7ozz81ccgej0j1l0o4t0',
);

/** Move 12 is a hasty deal with lucky cards, and three later mistakes cost more. */
export const LOST_DEAL_4106 = played(
  1,
  4106,
  'v0qopczzw0rcsczzvdp0wczzwct0qozzqc5czzwou1wcsdt1s0qfoea3roq1qc9c36ncqcocn0lpmckcmpc211',
);
