// Written by `npm run tune -- chance`.
import type { Calibration } from './calibration';

export const FITTED: Calibration = {
  '1': [0.585, 1.38, -0.539, -1.039],
  '2': [0.131, 1.116, 0.287, 0.913],
  '4': [0.294, 1.071, 0.42, -0.103],
};
