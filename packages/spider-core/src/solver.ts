export { solve, type Budget, type Solution } from './solve/solve';
