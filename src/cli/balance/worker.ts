import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { totalRuns } from '../../lib/analysis/simulate/totals';
import { serve } from '../../lib/workers/protocol';

if (parentPort) serve({ totalRuns }, nodeEndpoint(parentPort));
