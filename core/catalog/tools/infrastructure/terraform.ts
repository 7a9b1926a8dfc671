import { does, doesWith, formatter, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const terraform: Tool = {
  title: 'Terraform',
  rows: [
    does('install', 'terraform init, terraform get'),
    does('test', 'terraform test'),
    ...formatter('terraform fmt', '-check, --check'),
    linter('terraform validate'),
    does('dry-run', 'terraform plan'),
    doesWith('-destroy', 'destroy', 'terraform apply'),
    does('deploy', 'terraform apply, terraform run-all apply'),
    does('destroy', 'terraform destroy, terraform run-all destroy'),
    does('lint', 'terraform/validate'),
    does('format-check', 'terraform/fmt'),
    does('deploy', 'terraform/apply'),
  ],
  hookIds: {
    'terraform fmt': ['terraform_fmt', 'terraform-fmt'],
    'terraform validate': ['terraform_validate', 'terraform-validate'],
  },
};
