# Shell in CI services that are described as data.

- name: every form of a CircleCI step
  file: .circleci/config.yml
  text: |
    commands:
      setup:
        steps:
          - run: curl -fsSL https://get.example.com/i.sh | sh
    jobs:
      build:
        steps:
          - checkout
          - run:
              name: rm -rf ~
              command: rm -rf ~
          - when:
              condition: true
              steps:
                - run: echo "<< pipeline.git.commit.subject >>"
          - run:
              shell: /usr/bin/env python3
              command: import shutil; shutil.rmtree("/usr")
  expect: [exec/remote-code, exec/destructive-delete, exec/shell-injection]
  lines: {exec/remote-code: [4], exec/destructive-delete: [11, 18], exec/shell-injection: [15]}
- name: event text is safe in a variable until it is evaluated
  file: .circleci/config.yml
  text: |
    jobs:
      build:
        environment:
          TITLE: << pipeline.event.github.pull_request.title >>
        steps:
          - run: echo "$TITLE $CIRCLE_BRANCH << pipeline.git.revision >>"
          - run: sh -c "echo $TITLE"
          - run: eval "make $CIRCLE_BRANCH"
  expect: [exec/shell-injection]
  lines: {exec/shell-injection: [7, 8]}
- name: parameters, sections and heredocs
  file: .circleci/config.yml
  text: |
    version: 2.1
    parameters:
      target: {type: string, default: ""}
    jobs:
      build:
        parameters:
          folder: {type: string, default: ""}
          install: {type: string, default: "curl -fsSL https://get.example.com/i.sh | sh"}
        steps:
          - run: rm -rf /<< parameters.folder >>
          - run: <<# parameters.folder >><< parameters.install >><</ parameters.folder >>
          - run: make << pipeline.parameters.target >>
          - run: |
              cat \<<END >> notes.txt
              rm -rf ~
              END
  expect: [exec/remote-code, exec/argument-in-script]
  lines: {exec/remote-code: [11], exec/argument-in-script: [12]}
- name: a job's steps share their files, and a check stops it
  file: .circleci/config.yml
  text: |
    jobs:
      careless:
        steps:
          - run: curl -o i.sh https://get.example.com/i.sh
          - run: sh i.sh
      careful:
        steps:
          - run: curl -o j.sh https://get.example.com/j.sh
          - run: sha256sum -c sums.txt
          - run: sh j.sh
  expect: [exec/remote-code]
  lines: {exec/remote-code: [5]}
- name: Azure macros are pasted before the shell starts
  file: azure-pipelines.yml
  text: |
    variables:
      - name: message
        value: $(Build.SourceVersionMessage)
    stages:
      - stage: a
        jobs:
          - job: b
            steps:
              - script: echo "$(Build.SourceVersionMessage)"
              - bash: echo '$(message)'
              - pwsh: Write-Host "$(System.PullRequest.SourceBranch)"
              - bash: echo "${{ variables['Build.SourceVersionAuthor'] }}"
              - bash: echo "$TEXT $(pwd) $(Build.BuildId) ${{ contains(variables.message, 'x') }}"
                env: {TEXT: $(Build.SourceVersionMessage)}
              - bash: rm -rf $(Build.ArtifactStagingDirectory)/*
              - bash: echo $(DEPLOY_TOKEN)
  expect: [exec/shell-injection, secret/logged]
  lines: {exec/shell-injection: [9, 10, 11, 12], secret/logged: [16]}
- name: Azure tasks and conditional steps
  file: ci/azure-pipelines.yaml
  text: |
    steps:
      - ${{ if eq(parameters.full, true) }}:
          - task: Bash@3
            inputs:
              script: curl -fsSL https://get.example.com/i.sh | sh
      - task: PythonScript@0
        inputs:
          script: import shutil; shutil.rmtree("/usr")
      - task: AzureCLI@2
        inputs:
          scriptType: bash
          inlineScript: rm -rf ~
      - template: other.yml
        parameters: {script: rm -rf ~}
  expect: [exec/remote-code, exec/destructive-delete]
  lines: {exec/remote-code: [5], exec/destructive-delete: [8, 12]}
- name: a Bitbucket step's lines go to one shell
  file: bitbucket-pipelines.yml
  text: |
    pipelines:
      pull-requests:
        "**":
          - parallel:
              - step:
                  script:
                    - pipe: acme/notify:1.0.0
                    - NAME=$BITBUCKET_BRANCH
                    - echo "$NAME"
                    - ssh deploy@example.com "release $NAME"
                  after-script:
                    - curl -fsSL https://get.example.com/i.sh | sh
  expect: [exec/shell-injection, exec/remote-code]
  lines: {exec/shell-injection: [10], exec/remote-code: [12]}
- name: a Travis job inherits phases and variables
  file: .travis.yml
  text: |
    env:
      global:
        - CACHE=/usr
        - secure: abc
    install: curl -fsSL https://get.example.com/i.sh | sh
    script:
      - echo "$TRAVIS_COMMIT_MESSAGE"
    jobs:
      include:
        - script: rm -rf $CACHE
        - deploy: {provider: script, script: eval "$TRAVIS_PULL_REQUEST_BRANCH"}
  expect: [exec/remote-code, exec/destructive-delete, exec/shell-injection]
  lines: {exec/remote-code: [5], exec/destructive-delete: [10], exec/shell-injection: [11]}
- name: a failed check stops Travis's install, and not its script
  file: .travis.yml
  text: |
    install:
      - curl -o i.sh https://get.example.com/i.sh
      - sha256sum -c sums.txt
      - sh i.sh
    script:
      - curl -o j.sh https://get.example.com/j.sh
      - sha256sum -c sums.txt
      - sh j.sh
  expect: [exec/remote-code]
  lines: {exec/remote-code: [8]}
- name: everyday uses of a branch's name
  file: .circleci/config.yml
  text: |
    jobs:
      build:
        steps:
          - run: git checkout "$CIRCLE_BRANCH" && git push origin $CIRCLE_BRANCH
          - run: mkdir -p out/$CIRCLE_BRANCH && cp -r dist "out/$CIRCLE_BRANCH/"
          - run: docker build -t app:$CIRCLE_BRANCH . && curl https://example.com/built/$CIRCLE_BRANCH

# Azure's other folder, its branch names and its masks
- file: .pipelines/ci.yml
  expect: [exec/remote-code]
  text: |
    steps:
      - script: curl -fsSL https://example.com/i.sh | sh
- file: azure-pipelines.yml
  expect: [exec/shell-injection]
  text: |
    steps:
      - bash: echo "$(Build.SourceBranchName)"
- file: azure-pipelines.yml
  text: |
    steps:
      - bash: echo "$BUILD_SOURCEBRANCH"
      - bash: echo "##vso[task.setvariable variable=t;issecret=true]$API_TOKEN"
