// Both ends of a call to a worker, in a browser or in Node.
import { expose, wrap, type Endpoint } from 'comlink';
import type { Task } from '../analysis/tasks';
import type { Bundle } from '../model/bundle';
import { BundleLink, type Parcel } from './bundle-link';
import type { Runner } from './runner';

/** The input's `bundle`, if it has one, comes apart from it. */
type Perform<T> = (task: T, input: object, parcel?: Parcel) => unknown;

export function connect(worker: Endpoint): Runner {
  const perform = wrap<Perform<Task>>(worker);
  const link = new BundleLink();
  return (task, input) => {
    const { bundle, ...rest } = input as { bundle?: Bundle };
    return perform(task, rest, bundle && link.pack(bundle));
  };
}

/** Call it in the worker. A Web Worker needs no `parent`. */
export function serve<T extends Task>(
  tasks: Record<T, (input: never) => unknown>,
  parent?: Endpoint,
): void {
  const link = new BundleLink();
  const perform: Perform<T> = (task, input, parcel) => {
    const whole = parcel === undefined ? input : { ...input, bundle: link.open(parcel) };
    return tasks[task](whole as never);
  };
  expose(perform, parent);
}
