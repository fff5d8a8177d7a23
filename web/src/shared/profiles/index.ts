export { childFacts } from './identity';
export {
  addProfile,
  changeProfile,
  chooseProfile,
  currentProfile,
  findProfile,
  profileName,
  profiles,
} from './list.svelte';
export { HELPS, MOST_PROFILES, type Profile, type Traits } from './profile';
