export * from '#core/solver';
