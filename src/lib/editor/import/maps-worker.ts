import { expose } from 'comlink';
import { MapsJob } from './maps-job';

expose(new MapsJob());
