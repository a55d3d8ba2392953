/** `4:07`, or `1:04:07` from an hour on. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const sixtieths = (value: number): string => String(value % 60).padStart(2, '0');
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`;
  return `${head}:${sixtieths(seconds)}`;
}
