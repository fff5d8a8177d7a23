/** A child is asked her age once, wherever she first comes to play. */
import * as v from 'valibot';
import { childFacts } from './identity';
import { findProfile } from './list.svelte';

/** The questions that a child has been asked, and has gone on to play without answering. */
const PASSED = childFacts('passed', v.unknown());

/** Reactive. */
export const isAgeDue = (child: string): boolean => !findProfile(child)?.born && !PASSED.get(child, 'age');

export const passAge = (child: string): void => PASSED.note(child, 'age', 1, 1);
