import { start } from '../start';
import { road } from './road.svelte';
import { deviceTransport } from './transport';

void start(deviceTransport(road.pack()));
