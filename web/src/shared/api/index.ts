export * from './client';
export * from './transport';
export * from './types';
export * from './insist';
