import type { Suits } from '#core/rules/card';
import { useKept, useSurroundings } from '../../component/context';
import { summarise, type Summary } from '../../keeping/summary';

/** A level's records, kept up to date when another tab or an import changes them. */
export function useSummary(suits: Suits): Summary {
  useKept(({ records }) => records);
  return summarise(useSurroundings().controller.keeper, suits);
}
