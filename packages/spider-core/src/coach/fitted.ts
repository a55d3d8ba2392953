// Written by `npm run tune -- chance`.
import type { Calibration } from './calibration';

export const FITTED: Calibration = { 1: [0.5, 1, 0.5], 2: [0.2, 1, 0.5], 4: [0.1, 1, 0.5] };
