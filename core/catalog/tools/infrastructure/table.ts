import { does, doesWith, formatter, linter, list } from '../rows.js';
import type { ToolEntry, ToolRow } from '../types.js';
import { hadolint } from './hadolint.js';
import { helm } from './helm.js';
import { regal } from './regal.js';
import { terraform } from './terraform.js';
import { tflint } from './tflint.js';

const compose = (commands: string): string =>
  list(commands)
    .flatMap((command) => [`docker compose ${command}`, `docker-compose ${command}`])
    .join(',');

const CONTAINERS: readonly ToolRow[] = [
  does('run', `${compose('up, start, watch')}, tilt up, skaffold dev, devcontainer up, vagrant up, supabase start`),
  does('reset', `${compose('down, rm')}, tilt down, kind delete, minikube delete, k3d cluster delete, vagrant destroy`),
  does('clean', 'docker system prune, docker volume prune, docker volume rm, docker image prune'),
  doesWith('--push', ['build', 'publish'], 'docker build, docker buildx build, docker buildx bake'),
  does('build', `docker build, docker buildx build, docker buildx bake, buildah bud, ${compose('build')}`),
  does(
    'publish',
    `docker push, docker image push, docker manifest push, docker buildx imagetools create, buildah push,
    crane push, oras push, skopeo copy, cr upload, ${compose('push')}`,
  ),
  does('lint', 'dockerfilelint, ct lint, kubeconform, kubeval, kube-linter lint, kube-score score'),
  does('test', 'container-structure-test test, opa test, promtool test'),
  does('test', 'ct install, kuttl test, chainsaw test, kitchen test', { layer: 'integration' }),
  does('dry-run', 'kubectl diff, helmfile diff'),
  does(
    'deploy',
    `kubectl apply, kubectl set image, kubectl rollout restart, helmfile apply, helmfile sync, argocd app sync,
    skaffold run, skaffold deploy, docker stack deploy, nomad job run`,
  ),
  does('destroy', 'kubectl delete, helmfile destroy, docker stack rm'),
];

const PROVISIONING: readonly ToolRow[] = [
  ...formatter('packer fmt', '-check, --check'),
  linter('ansible-lint, cfn-lint, packer validate, sam validate, puppet-lint, cookstyle'),
  does('dry-run', 'pulumi preview, cdk diff, cdktf diff, sst diff'),
  doesWith('--check, -C, --syntax-check', 'dry-run', 'ansible-playbook'),
  does('deploy', 'pulumi up, cdk deploy, cdktf deploy, ansible-playbook, nixos-rebuild switch'),
  does('destroy', 'pulumi destroy, cdk destroy, cdktf destroy'),
];

const HOSTING: readonly ToolRow[] = [
  doesWith('--prod', 'deploy', 'vercel'),
  does(
    'deploy',
    `vercel deploy, netlify deploy, wrangler deploy, wrangler publish, wrangler pages deploy, wrangler versions deploy,
    firebase deploy, fly deploy, railway up, serverless deploy, sam deploy, sst deploy, eb deploy, copilot deploy,
    heroku container:release, git push heroku, git push dokku, deployctl deploy, supabase functions deploy, eas update,
    aws cloudformation deploy, aws ecs update-service, aws lambda update-function-code, aws deploy create-deployment,
    gcloud run deploy, gcloud app deploy, gcloud functions deploy, az webapp deploy, az webapp up, az containerapp up,
    az containerapp update, az deployment group create, azd up, azd deploy, func azure functionapp publish, cf push`,
  ),
  does([], 'aws s3 sync, aws s3 cp, gsutil rsync, gsutil cp, gcloud storage cp', {
    refine(call) {
      const buckets = call.argv.map((word) => /^(?:s3|gs):\/\//.test(word));
      const source = call.argv.findIndex((word) => ['sync', 'cp', 'rsync'].includes(word)) + 1;
      return buckets.lastIndexOf(true) > source && !buckets[source] ? { effects: ['publish'] } : undefined;
    },
  }),
  does(
    'destroy',
    `serverless remove, sam delete, sst remove, wrangler delete, fly apps destroy, fly destroy, heroku apps:destroy,
    heroku pg:reset, aws cloudformation delete-stack, aws s3 rb, aws s3 rm, aws rds delete-db-instance, azd down,
    aws ec2 terminate-instances, aws dynamodb delete-table, gcloud projects delete, gcloud sql instances delete,
    gcloud container clusters delete, az group delete, eksctl delete, gh release delete, gh repo delete`,
  ),
  does(
    'publish',
    'gh release create, gh release upload, glab release create, release-cli create, ghr, snapcraft upload',
  ),
];

export const INFRASTRUCTURE: readonly ToolEntry[] = [
  hadolint,
  regal,
  tflint,
  terraform,
  helm,

  ...CONTAINERS,
  ...PROVISIONING,
  ...HOSTING,
];
