export * from '@spider-solitaire/core';
