/** What a made-up partner sets to make a game its own. */
export const PARTNER_LOOK = {
  currency: 'Folhas',
  '--vira-background': '#06281e',
  '--vira-action': '#b8f24a',
  '--vira-secondary': '#0b6b4f',
  '--vira-panel': '#0d4535',
  '--vira-radius': '24px',
};
