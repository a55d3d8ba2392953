// Written by `npm run tune -- chance`.
import type { Calibration } from './calibration';

export const FITTED: Calibration = {
  '1': [0.428, 1.008, 0.046, 0.339],
  '2': [0.175, 0.962, 0.56, -0.187],
  '4': [0.45, 1.076, 0.264, 1.042],
};
