import { expose } from 'comlink';
import { TASKS, type Task } from '../../analysis/tasks';
import { BundleLink, type Parcel } from './bundle-link';

const link = new BundleLink();

/** The input's `bundle`, if it has one, comes apart from it. */
function perform(task: Task, input: object, parcel?: Parcel): unknown {
  const whole = parcel === undefined ? input : { ...input, bundle: link.open(parcel) };
  return TASKS[task](whole as never);
}

export type Perform = typeof perform;

expose(perform);
