const BIN = 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5';

/** Line drawings in a 24 by 24 box, for `Icon`. */
export const ICONS = {
  back: 'M14.5 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  new: 'M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2zM12 9v6M9 12h6',
  restart: 'M4.5 4v5h5M4.8 9A8 8 0 114 13',
  'can-win':
    'M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.7c0-3.2 5-3.2 5-.2 0 2-2.5 1.8-2.5 4M12 16.7v.1',
  'take-back': 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  show: 'M2.5 12C7 3.5 17 3.5 21.5 12 17 20.5 7 20.5 2.5 12zM12 9a3 3 0 100 6 3 3 0 000-6z',
  'open-game': 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  copy: 'M11 9h7q2 0 2 2v7q0 2-2 2h-7q-2 0-2-2v-7q0-2 2-2zM5.5 15Q4 15 4 13V6q0-2 2-2h7q2 0 2 1.5',
  records: 'M7 4h10v5a5 5 0 01-10 0zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8',
  backup: 'M3.5 5h17v4h-17zM5 9v9q0 2 2 2h10q2 0 2-2V9M10 13h4',
  export: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  import: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  'how-to-play': 'M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13',
  alert: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5V13M12 16.4v.1',
  daily: 'M6 5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2V7q0-2 2-2zM4 10h16M8 3v4M16 3v4M8.5 14.5h2',
  'my-games': 'M10.5 3.5h7q2 0 2 2v10q0 2-2 2h-7q-2 0-2-2v-10q0-2 2-2zM4.5 7.5v11q0 2.5 2.5 2.5h8',
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5h3v5H18V10',
  remove: BIN,
  clear: BIN,
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5.5v9.5h13V11H16',
  paste: 'M9 3.5h6V7H9zM9 5H5.5v15.5h13V5H15M9 12h6M9 16h4',
  harder: 'M6 12.5l6-6 6 6M6 18.5l6-6 6 6',
  review: 'M4 4v16h16M8 15l3.5-5 3 3L20 6',
  puzzle: 'M4 8h4.2a2.6 2.6 0 113.6 0H16v4.2a2.6 2.6 0 110 3.6V20H4z',
  arrow: 'M4 12h15M13 6l6 6-6 6',
};

export type IconName = keyof typeof ICONS;
