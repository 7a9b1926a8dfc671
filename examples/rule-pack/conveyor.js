/**
 * Reads an in-house CI system, whose `conveyor.yml` looks like this:
 *
 *     stages:
 *       verify: { on: review, minutes: 10, run: [cook check] }
 *
 * @type {import('fluency-lint').CiReader}
 */
export const conveyor = {
  id: 'conveyor',
  title: 'Conveyor',
  files: ['conveyor.yml'],
  read(files) {
    const stages = files.yaml('conveyor.yml').get('stages');
    return stages.entries().map(([name, stage]) => ({
      name,
      location: stage.location,
      triggers: stage.get('on').string() === 'review' ? ['proposal'] : ['base-push'],
      timeoutMinutes: stage.get('minutes').exists ? Number(stage.get('minutes').value) : undefined,
      steps: stage
        .get('run')
        .items()
        .map((line) => ({ run: { text: line.string() ?? '', location: line.textLocation, directory: '' } })),
    }));
  },
};
