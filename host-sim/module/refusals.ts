import * as abi from '../../assembly/interface.js';

/** Why the module would not open a replay, by its RESULT_. */
export const REPLAY_REFUSALS: Readonly<Record<number, string>> = {
  [abi.RESULT_WRONG_KIND]: 'not a Picomino replay',
  [abi.RESULT_DAMAGED]: 'the replay is damaged or cut short',
  [abi.RESULT_NEWER]: 'the replay is from a newer Picomino',
  [abi.RESULT_UNKNOWN_MODE]: 'the replay is of a mode that this game does not have',
  [abi.RESULT_REFUSED]: 'the file is empty',
};
