import type { KeyPath } from '../../model/data';
import type { Field } from '../../model/fields';
import type { FormModel } from './model';

/** What every control is given. `id` is for its label to point at. */
export interface ControlProps<F extends Field = Field> {
  field: F;
  path: KeyPath;
  form: FormModel;
  id?: string;
  label: string;
}
