import { MODES, NO_MODE, placeOfMode } from '../../assembly/engine/modes';
import { blankGame } from './support';

describe('the modes', () => {
  it('keep the ids that saves and replays know them by', () => {
    const first = 'pico classic fifty marathon endless sprint ultra dig zen'.split(' ');
    const later = 'versus sprint20 sprint100 survival combo retro master custom'.split(' ');
    for (let id = 0; id < first.length; id++) {
      expect(blankGame(first[id]).options.modeId).toBe(id);
      expect(placeOfMode(id)).toBe(id);
    }
    for (let index = 0; index < later.length; index++) {
      expect(MODES[placeOfMode(128 + index)].name).toBe(blankGame(later[index]).mode.name);
    }
  });

  it('leave the ids from 9 to 127 to modes that people added to the first release', () => {
    for (let id = 9; id < 128; id++) expect(placeOfMode(id)).toBe(NO_MODE);
  });

  it('are timed against a clock or an opponent, and show a level that changes the speed', () => {
    const names = 'pico classic fifty sprint ultra dig versus survival retro master'.split(' ');
    const timed: string[] = [];
    const levelled: string[] = [];
    for (let index = 0; index < names.length; index++) {
      const mode = blankGame(names[index]).mode;
      if (mode.isTimed) timed.push(names[index]);
      if (mode.showsLevel) levelled.push(names[index]);
    }
    expect(timed.join()).toBe('sprint,ultra,dig,versus');
    expect(levelled.join()).toBe('pico,retro,master');
  });
});
