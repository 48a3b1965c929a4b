// The settings, the bindings and the levels together, as a save holds them and as a merge compares them.
import { CUSTOM_RULE_COUNT } from '../engine/custom';
import { placeOfMode } from '../engine/modes';
import { Stream } from '../format/stream';
import { Table } from '../memory/table';
import {
  BUTTON_COUNT,
  ButtonLayout,
  UNDO,
  bindings,
  bindingsArePlayable,
  useLayout,
} from './bindings';
import { Tag } from './sections';
import {
  NAME_COUNT,
  SETTING_COUNT,
  Setting,
  choiceOf,
  resetSettings,
  settings,
  standardOf,
} from './settings';
import { LEVELS_COUNT, levels } from './start-levels';

const SETTINGS_BYTES = SETTING_COUNT * sizeof<i32>();
const BINDINGS_BYTES = BUTTON_COUNT * sizeof<u16>();
export const CHOICES_BYTES = SETTINGS_BYTES + BINDINGS_BYTES + LEVELS_COUNT;

export function useStandardChoices(): void {
  resetSettings(false);
  levels.clear(LEVELS_COUNT);
  useLayout(ButtonLayout.Default);
}

/** A copy of those in use. */
@unmanaged
export class Choices {
  private get settings(): Table<i32> {
    return changetype<Table<i32>>(this);
  }

  private get bindings(): Table<u16> {
    return changetype<Table<u16>>(changetype<usize>(this) + SETTINGS_BYTES);
  }

  private get levels(): Table<u8> {
    return changetype<Table<u8>>(this.bindings.from(BUTTON_COUNT));
  }

  take(): void {
    this.levels.copy(levels, LEVELS_COUNT);
    this.settings.copy(settings, SETTING_COUNT);
    this.bindings.copy(bindings, BUTTON_COUNT);
  }

  putBack(): void {
    levels.copy(this.levels, LEVELS_COUNT);
    settings.copy(this.settings, SETTING_COUNT);
    bindings.copy(this.bindings, BUTTON_COUNT);
  }

  /** Puts back only those that differ from the base. The bindings go as a whole. */
  putBackChanges(base: Choices): void {
    for (let place = 0; place < LEVELS_COUNT; place++) {
      if (this.levels[place] != base.levels[place]) levels[place] = this.levels[place];
    }
    for (let setting = 0; setting < SETTING_COUNT; setting++) {
      if (this.settings[setting] != base.settings[setting])
        settings[setting] = this.settings[setting];
    }
    for (let button = 0; button < BUTTON_COUNT; button++) {
      if (this.bindings[button] != base.bindings[button])
        bindings.copy(this.bindings, BUTTON_COUNT);
    }
  }

  /** Puts back the names, custom rules and levels that a file, perhaps older than they are, lacks. */
  fillGaps(): void {
    for (let name = 0; name < NAME_COUNT; name++) this.putBackIfUnset(Setting.FirstName + name, 1);
    this.putBackIfUnset(Setting.FirstRule, CUSTOM_RULE_COUNT);
    for (let place = 0; place < LEVELS_COUNT; place++) {
      if (levels[place] == 0) levels[place] = this.levels[place];
    }
  }

  private putBackIfUnset(first: Setting, count: i32): void {
    for (let setting = first; setting < first + count; setting++) {
      if (settings[setting] != standardOf(setting)) return;
    }
    settings.from(first).copy(this.settings.from(first), count);
  }
}

export function readBindings(stream: Stream, tag: i32): void {
  stream.require(tag == Tag.FirstBindings || stream.readCount() >= BUTTON_COUNT);
  for (let button = 0; button < BUTTON_COUNT; button++) {
    const control = tag == Tag.FirstBindings ? stream.readByte() : stream.readAnyNumber();
    // A control of a later version leaves its button free.
    bindings[button] = <u16>(<u32>control <= <u32>UNDO ? control : 0);
    stream.require(popcnt(control) <= 1);
  }
  stream.require(bindingsArePlayable());
  if (stream.problem) useLayout(ButtonLayout.Default);
}

export function readSetting(stream: Stream, setting: Setting): void {
  let value = stream.readAnyNumber();
  if (setting == Setting.Mode) value = max(placeOfMode(value), 0);
  stream.require(choiceOf(setting, value) >= 0);
  if (!stream.problem) settings[setting] = value;
}
