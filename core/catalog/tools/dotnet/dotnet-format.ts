import { formatter } from '../rows.js';
import type { Tool } from '../types.js';

export const dotnetFormat: Tool = {
  title: 'dotnet format',
  rows: [...formatter('dotnet format, dotnet-format', '--verify-no-changes, --check')],
  hookIds: { 'dotnet format': ['dotnet-format'] },
};
