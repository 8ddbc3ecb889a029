import { expose } from 'comlink';
import { summarize } from './summary';

expose(summarize);
