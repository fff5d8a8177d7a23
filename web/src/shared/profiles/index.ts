export {
  addProfile,
  changeProfile,
  chooseProfile,
  currentProfile,
  findProfile,
  profileName,
  profiles,
} from './list.svelte';
export { partOf, type Part } from './part';
export { HELPS, MOST_PROFILES, type Profile, type Traits } from './profile';
