/** Each host is a copy of the example of that name, with one of the packages installed from `source`. */
export const HOSTS = [
  { name: 'vite-react-18', source: 'react', scripts: ['start'] },
  { name: 'vite-react-19', source: 'git', scripts: ['start', 'dev'] },
  // Only the dev server reports attributes that differ on hydration.
  { name: 'next', source: 'react', scripts: ['start', 'dev'] },
  { name: 'core-only', source: 'core', scripts: ['start'] },
  { name: 'jest', source: 'react', scripts: [] },
];

const FIRST_PORT = Number(process.env.HOSTS_PORT ?? 4280);

export const SERVERS = HOSTS.flatMap((host) =>
  host.scripts.map((script) => ({ host, script })),
).map((server, index) => ({ ...server, port: FIRST_PORT + index }));

export function urlOf(name, script = 'start') {
  const { port } = SERVERS.find((server) => server.host.name === name && server.script === script);
  return `http://localhost:${port}`;
}
