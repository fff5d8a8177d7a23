export * from './habits';
export * from './rooms';
export * from './open';
export * from './learned';
export * from './form';
