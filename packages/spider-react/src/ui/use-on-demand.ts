import { useEffect, useState } from 'react';

/** Loads code when it is first wanted. React.lazy would never try again after a failure. */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  isWanted: boolean,
): { loaded?: Module; retry?(): void } {
  const [loaded, setLoaded] = useState<Module>();
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed && !isWanted) setFailed(false);
  useEffect(() => {
    if (isWanted && !loaded && !hasFailed) load().then(setLoaded, () => setFailed(true));
  }, [load, isWanted, loaded, hasFailed]);
  return { loaded, retry: hasFailed ? () => setFailed(false) : undefined };
}
