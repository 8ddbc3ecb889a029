import { TASKS } from '../../analysis/tasks';
import { serve } from '../../workers/protocol';

serve(TASKS);
