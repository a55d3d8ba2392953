/** Each host is a copy of an example, with one of the packages installed from `source`. */
export const HOSTS = [
  { name: 'vite-react-18', example: 'vite-react-18', source: 'react', scripts: ['start'] },
  { name: 'vite-react-19', example: 'vite-react-19', source: 'react', scripts: ['start', 'dev'] },
  // Only the dev server reports attributes that differ on hydration.
  { name: 'next', example: 'next', source: 'react', scripts: ['start', 'dev'] },
  { name: 'from-git', example: 'vite-react-19', source: 'git', scripts: ['start'] },
  { name: 'core-only', example: 'core-only', source: 'core', scripts: ['start'] },
  { name: 'jest', example: 'jest', source: 'react', scripts: [] },
];

const FIRST_PORT = Number(process.env.HOSTS_PORT ?? 4280);

export const SERVERS = HOSTS.flatMap((host) =>
  host.scripts.map((script) => ({ host, script })),
).map((server, index) => ({ ...server, port: FIRST_PORT + index }));

export function urlOf(name, script = 'start') {
  const { port } = SERVERS.find((server) => server.host.name === name && server.script === script);
  return `http://localhost:${port}`;
}
