// Refuses CSS that a browser in .browserslistrc lacks, going by MDN's tables.

/** The builds rewrite these for the older browsers. */
const LOWERED = ['selectors.nesting', 'at-rules.media.range_syntax'];

/** A browser that lacks one of these ignores it, and loses only a nicety. */
const OPTIONAL = [
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  'content-visibility',
  'forced-color-adjust',
  'overflow-anchor',
  'resize',
  'scrollbar-color',
  'scrollbar-gutter',
  'scrollbar-width',
  'text-size-adjust',
  'text-wrap',
].map((name) => `properties.${name}`);

/** The plugin has no data on `color-scheme: only`. Safari 13, Chrome 98 and Firefox 96 have it. */
const UNLISTED = ['only_light', 'only_dark'].map((name) => `properties.color-scheme.${name}`);

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: [...LOWERED, ...OPTIONAL, ...UNLISTED], partialImplementation: true } },
    ],
    // The plugin does not see these two.
    'function-disallowed-list': ['light-dark'],
    'declaration-property-value-disallowed-list': { '/^grid/': [/subgrid/] },
  },
};
