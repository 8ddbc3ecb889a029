import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { serve } from '../../lib/workers/protocol';
import { BOT_TASKS } from './tasks';

if (parentPort) serve(BOT_TASKS, nodeEndpoint(parentPort));
