import { expose } from 'comlink';
import { endpoint } from './api.ts';

expose(endpoint);
