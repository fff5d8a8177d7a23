import { start } from '../start';
import { installation } from './installation.svelte';
import { deviceTransport } from './transport';

void start(deviceTransport(installation.start(), () => installation.noteBrokenEngine()));
