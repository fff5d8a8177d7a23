export * from './habits';
export * from './rooms';
