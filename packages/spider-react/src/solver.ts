export * from '@spider-solitaire/core/solver';
