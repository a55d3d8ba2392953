// Written by `npm run tune -- chance`.
import type { Calibration } from './calibration';

export const FITTED: Calibration = {
  '1': [0.158, 1.097, 0.466, -0.353],
  '2': [-0.108, 0.985, 0.462, -0.234],
  '4': [-0.074, 1.046, 0.475, -0.039],
};
