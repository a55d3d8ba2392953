export * from '#core/index';
