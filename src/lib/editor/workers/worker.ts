import { expose } from 'comlink';
import { TASKS } from '../../analysis/tasks';

expose(TASKS);
