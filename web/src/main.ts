import { serverTransport } from '$shared/api/server';
import { takeOwnerSecret } from './home/owner';
import { start } from './start';

takeOwnerSecret();
addEventListener('hashchange', takeOwnerSecret);
void start(serverTransport);
