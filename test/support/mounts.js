import { tmpdir } from 'node:os';
import { canIsolate } from '../../scripts/rig/mounts.ts';
import { describeLacking, describeWith } from './programs.js';

/** As `describeWith`, for a suite that also needs `mounts` or `obeysModes`. */
export function describeWithMounts(programs, name, suite) {
  if (canIsolate({ mounts: [{ source: tmpdir(), target: tmpdir() }], obeysModes: true })) {
    return describeWith(programs, name, suite);
  }
  return describeLacking('mount namespaces', name, suite);
}
