import type { Message } from './language';

export const coachEn = {
  'move.onto': 'Move {cards} onto {parent}.',
  'move.toGap': 'Move {cards} to an empty column.',
  'move.first.onto': 'First move {cards} onto {parent}.',
  'move.first.toGap': 'First move {cards} to an empty column.',
  'move.columns': 'That is from column {from} to column {to}.',
  'step.onto': '{cards} → {parent}',
  'step.toGap': '{cards} → empty',
  'hint.goal': 'The goal is in column {column}',
  'hint.idea': 'Idea {number} of {count}.',
  'hint.onlyIdea': 'This is the best way.',
  'hint.playPlan': 'Play them',
  'hint.deal': 'No good move is left. Deal.',
  'hint.dead-end': 'Dead end: no sequence of moves turns a card over or finishes a run.',
  'hint.nothing-found': 'This looks like a dead end: the search ran out without finding a way on.',
  'hint.history-full':
    'This game has reached its limit of 100,000 moves, so no move can be hinted.',
  'does.turns-card': 'It turns a card over.',
  'does.finishes-run': 'It finishes a run of {suit}.',
  'does.empties-column': 'It empties a column.',
  'does.joins-suit': 'It builds a run of {suit}.',
  'does.tidies': 'It rearranges the cards for what comes next.',
  'does.fills-column': 'It fills the gap so that you can deal.',
  'does.prepares-deal': 'It gets the table ready for a deal.',
  'does.wins': 'It wins the game.',
  'do.turns-card': {
    one: 'Turn a card over in {count} move.',
    other: 'Turn a card over in {count} moves.',
  },
  'do.finishes-run': {
    one: 'Finish a run of {suit} in {count} move.',
    other: 'Finish a run of {suit} in {count} moves.',
  },
  'do.empties-column': {
    one: 'Empty a column in {count} move.',
    other: 'Empty a column in {count} moves.',
  },
  'do.joins-suit': {
    one: 'Build a run of {suit} in {count} move.',
    other: 'Build a run of {suit} in {count} moves.',
  },
  'do.tidies': {
    one: 'Rearrange the cards in {count} move.',
    other: 'Rearrange the cards in {count} moves.',
  },
  'do.fills-column': {
    one: 'Get ready to deal in {count} move.',
    other: 'Get ready to deal in {count} moves.',
  },
  'do.wins': { one: 'Win the game in {count} move.', other: 'Win the game in {count} moves.' },
  'do.deal': 'Deal now.',

  'solver.searching': 'Looking for a win…',
  'solver.cancel': 'Cancel',
  'solver.failed': 'The search stopped with an error.',
  'solver.winnable': 'Yes, this game can still be won.',
  'solver.unwinnable': 'No, there is no way to win from here.',
  'solver.unknown': 'No win turned up in time, but there may still be one.',
  'solver.show': 'Show me the way',
  takeMeBack: 'Go back to where I can win',
  'back.done': {
    one: 'Went back {count} move. You can win from here.',
    other: 'Went back {count} moves. You can win from here.',
  },
  'back.needless': 'No need to go back: you can win from here.',
  'back.none': 'No earlier position could be proved winnable, so nothing was undone.',
  'playback.playing': 'Playing the solution.',
  'playback.plan': 'Playing the plan.',
  'playback.deal': 'Deal the next cards.',
  'playback.paused': { one: 'Paused, {count} move to go.', other: 'Paused, {count} moves to go.' },
  'playback.pause': 'Pause',
  'playback.resume': 'Play',
  'playback.step': 'Step',
  'playback.back': 'Step back',
  'playback.speed': 'Speed {speed}×',
  'playback.stop': 'Stop',

  'prompt.first':
    'Tap or click {cards}, or drag it onto {parent}. Put a card on one that is one rank higher. A run of one suit from K down to A leaves the table.',
  'prompt.rule':
    'Move a card from the end of a column onto one that is one rank higher. When none can move, deal.',
  'prompt.emptyColumn':
    'An empty column! Any card or run can go there, so use it to sort the others. Fill it before you deal.',
  'prompt.dealtEarly':
    'You could still have moved {cards} onto {parent}. A deal covers every column, so make your useful moves first.',
} satisfies Record<string, Message>;
