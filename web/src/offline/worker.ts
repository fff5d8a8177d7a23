import { serveEngine } from './wire';

const folder = new URL('.', location.href).href;

serveEngine({ folder, module: (name) => folder + name });
